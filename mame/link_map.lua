-- The linker's map of an engine, or of "front".

local bbc = require("bbc")

local link_map = {}

local function lines(program)
    return io.lines(bbc.program_file(program, "map"))
end

-- Which object file and segment each byte belongs to: a list of { module, segment, first, last }.
function link_map.pieces(program)
    local pieces, starts, module = {}, {}, nil
    for line in lines(program) do
        module = line:match("([%w_]+)%.o%)?:$") or module
        local segment, offset, size = line:match("^%s+(%S+)%s+Offs=(%x+)%s+Size=(%x+)")
        if segment then
            offset, size = tonumber(offset, 16), tonumber(size, 16)
            table.insert(pieces, { module = module, segment = segment, first = offset, last = offset + size - 1 })
        end
        local name, start = line:match("^(%S+)%s+(%x+)%s+%x+%s+%x+%s+%x+$")
        if name then
            starts[name] = tonumber(start, 16)
        end
    end
    for _, piece in ipairs(pieces) do
        piece.first, piece.last = piece.first + starts[piece.segment], piece.last + starts[piece.segment]
    end
    return pieces
end

-- For each exported symbol, the set of object files that import it.
function link_map.importers(program)
    local importers, current = {}, nil
    for line in lines(program) do
        local symbol = line:match("^(%S+) %(.*%):$")
        local module = current and line:match("^%s+([%w_]+)%.o%s")
        if symbol then
            current = {}
            importers[symbol] = current
        elseif module then
            current[module] = true
        end
    end
    return importers
end

return link_map
