-- What other filing systems, Econet and the serial port need of the hand-over to the engine and back.

local bbc = require("bbc")
local driving = require("driving")
local menus = require("menus")

local WORKSPACE, CATALOGUE_DRIVE, PAGE = 0x1000, 0x82, 256
local OSCLI = 0xFFF7

local function race_and_save(volume)
    menus.start()
    driving.pull_away()
    menus.retire()
    menus.to_title()
    menus.pick("Options")
    menus.set("Volume", volume)
    menus.pick("Save now")
    assert(bbc.find_text("Saved"), "the save failed")
end

-- The marks stand in for another maker's variables, and only while Acorn's DFS is not looking.
bbc.test("every byte of the filing system's variables comes back after a race", function()
    local marks, own, found = {}, nil, nil
    for offset = 0, PAGE - 1 do
        marks[offset + 1] = offset == CATALOGUE_DRIVE and 0xFF or (offset * 7 + 1) % 255 + 1
    end
    marks = string.char(table.unpack(marks))
    menus.boot()
    local stop_marking = bbc.on_read(WORKSPACE, 1, function()
        if not own and bbc.cpu.state.CURPC.value < bbc.layout.LOADER_END then
            own = bbc.read(WORKSPACE, PAGE)
            bbc.write(WORKSPACE, marks)
            marks = own:sub(1, 1) .. marks:sub(2) -- the first had been read already
        end
    end)
    menus.start()
    stop_marking()
    local stop_looking = bbc.on_execute(OSCLI, function()
        if not found then
            found = bbc.read(WORKSPACE, PAGE)
            bbc.write(WORKSPACE, own)
            bbc.poke(WORKSPACE, 0xFF, CATALOGUE_DRIVE)
        end
    end)
    menus.retire()
    stop_looking()
    assert(found == marks, "some were lost")
end)

bbc.test("a serial port that was left interrupting does no harm", function()
    bbc.power_cycle()
    bbc.wait_for_text(">", 5)
    bbc.type("*FX156,182\n*/!BOOT\n") -- interrupts on receiving and when ready to send
    menus.wait()
    -- Again at the last moment, as the operating system might for a byte that arrives.
    local stop = bbc.on_execute("front.launch", function() bbc.poke(0xFE08, 0xB6) end)
    race_and_save(9)
    stop()
end)

bbc.test("nor does a fitted Econet", function()
    local NFS_OWNS_NMI = 0x0D66
    for _, port in pairs(manager.machine.ioport.ports) do
        if port.fields.Econet then
            port.fields.Econet.user_value = port.fields.Econet.mask
        end
    end
    bbc.power_cycle()
    menus.boot()
    assert(bbc.peek(NFS_OWNS_NMI) & 0x80 ~= 0, "the network's ROM has not woken up")
    race_and_save(8)
end)
