-- Makes placement cases of the rows that tests/core/cases.c prints: sixteen numbers each, in the order of
-- COLUMNS or of a header row.

local placements = {}

local WORD, SIGNED, UNSIGNED = { -32768, 65535 }, { -128, 127 }, { 0, 255 }
local COLUMNS = { "start_x", "start_y", "start_z", "along_x", "along_y", "along_z", "across_x", "across_z",
    "progress", "line", "edge_x", "edge_y", "edge_z", "x", "y", "z" }
local RANGES = { along_x = SIGNED, along_y = SIGNED, along_z = SIGNED, across_x = SIGNED, across_z = SIGNED,
    progress = UNSIGNED, line = UNSIGNED }

local function split(line)
    local cells = {}
    for cell in line:lower():gmatch("[^\t]+") do
        cells[#cells + 1] = cell
    end
    return cells
end

-- Returns a list of cases, each a table by column name with its `row`. `source` names the text in errors.
function placements.parse(text, source)
    local cases, columns, row = {}, COLUMNS, 0
    local function refuse(why, ...)
        error(("%s:%d: %s"):format(source, row, why:format(...)), 0)
    end
    for number, line in text:gmatch("(%d+)\t(.-)\n") do
        local cells = split(line)
        row = tonumber(number)
        if #cases == 0 and not tonumber(cells[1]) and not tonumber(cells[#COLUMNS] or "") then
            if line:lower():find("start_x") then -- a header; other words up here are a title
                columns = cells
            end
        else
            if #cells ~= #columns then
                refuse("expected %d numbers, found %d", #columns, #cells)
            end
            local case = { row = row }
            for i, name in ipairs(columns) do
                case[name] = math.tointeger(tonumber(cells[i]))
            end
            for _, name in ipairs(COLUMNS) do
                local least, most = table.unpack(RANGES[name] or WORD)
                if not case[name] or case[name] < least or case[name] > most then
                    refuse("%s must be a whole number from %d to %d", name, least, most)
                end
            end
            cases[#cases + 1] = case
        end
    end
    assert(#cases > 0, source .. " has no cases")
    return cases
end

return placements
