-- Each machine is what its name says: its sideways RAM, and the filing system that it starts in.
-- machines: bbcb bbcb-1bank bbcb-8banks bbcbp128 bbcm-adfs bbcmc

local bbc = require("bbc")

local ROMSEL, ROMSEL_COPY, BANK_BYTE, BANKS = 0xFE30, 0xF4, 0xBFFF, 16
local EXPECTED = {
    ["bbcb"] = { "DFS", "" },
    ["bbcb-1bank"] = { "DFS", "15" },
    ["bbcb-8banks"] = { "DFS", "8 9 10 11 12 13 14 15" },
    ["bbcbp128"] = { "DFS", "0 1 12 13" },
    ["bbcm-adfs"] = { "ADFS", "4 5 6 7" },
    ["bbcmc"] = { "ADFS", "4 5 6 7" },
}
local filing_system, ram_banks = table.unpack(EXPECTED[bbc.machine_name])

-- A bank may answer at several numbers, so all are written before any is read. The last write goes to
-- the lowest or, on the board that sends every write there, to bank 15.
local function find_ram_banks()
    local found = {}
    for step = 0, BANKS - 1 do
        local bank = ram_banks == "15" and step or BANKS - 1 - step
        bbc.poke(ROMSEL, bank)
        bbc.poke(BANK_BYTE, 0xA0 + bank)
    end
    for bank = 0, BANKS - 1 do
        bbc.poke(ROMSEL, bank)
        found[#found + 1] = bbc.peek(BANK_BYTE) == 0xA0 + bank and bank or nil
    end
    bbc.poke(ROMSEL, bbc.peek(ROMSEL_COPY))
    return table.concat(found, " ")
end

bbc.wait_for_text(">", 10)
bbc.check_equal("it starts in its filing system", bbc.text():match("A?DFS"), filing_system)
bbc.check_equal("it has its sideways RAM", find_ram_banks(), ram_banks)
