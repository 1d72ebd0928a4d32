-- The drive, and the scratch disc in it.

local flow = require("bbc.flow")

local SCRATCH_NAME = "disc" .. os.getenv("DISC"):match("%.[^.]*$")
local disc = { disc = flow.output .. "/" .. SCRATCH_NAME }

local drive
for _, image in pairs(manager.machine.images) do
    if image.instance_name:match("^floppydisk1?$") then
        drive = image
    end
end

-- Runs a host command, with each argument quoted, and returns what it prints.
function disc.shell(...)
    local words = {}
    for i, word in ipairs({ ... }) do
        words[i] = "'" .. tostring(word):gsub("'", [['\'']]) .. "'"
    end
    local command = table.concat(words, " ")
    local pipe = assert(io.popen(command))
    local printed = pipe:read("a")
    assert(pipe:close(), "failed: " .. command)
    return printed
end

function disc.load_host_file(path)
    local file = assert(io.open(path, "rb"))
    local bytes = file:read("a")
    file:close()
    return bytes
end

function disc.save_host_file(path, bytes)
    local file = assert(io.open(path, "wb"))
    assert(file:write(bytes))
    assert(file:close())
end

-- MAME writes the image back to its file now, with whatever part of a sector has been written.
function disc.eject()
    drive:unload()
end

-- The scratch disc, unless another image is named. MAME writes to it, so name a copy.
function disc.insert(path)
    drive:load(path or disc.disc)
    assert(drive.exists, "MAME refuses the disc image")
end

-- Waits until the motor has stopped. Until then DFS trusts its copy of the catalogue.
function disc.wait_for_drive()
    local items = drive.device.items
    local motor_is_off = emu.item(items["0/mon"] or items["0/m_mon"])
    flow.wait_for("the drive to stop", function()
        return motor_is_off:read(0) ~= 0
    end, 10)
end

-- MAME write-protects an image inside a zip file, which unlike a file's mode also holds for root.
function disc.insert_protected()
    disc.eject()
    local archive = flow.output .. "/protected.zip"
    os.remove(archive)
    disc.shell("zip", "-qj", archive, disc.disc)
    disc.insert(archive .. "/" .. SCRATCH_NAME)
end

local function disc_tool(command, ...)
    local inserted = drive.exists and drive.filename
    disc.eject()
    local printed = disc.shell("build/disc", command, disc.disc, ...)
    if inserted then
        disc.insert(inserted)
    end
    return printed
end

-- These take the disc out for a moment, so use them while the drive is idle.
function disc.read_file(name)
    return disc_tool("read", name)
end

function disc.replace_file(name, bytes)
    local path = flow.output .. "/replacement"
    disc.save_host_file(path, bytes)
    disc_tool("replace", name, path)
end

function disc.remove_file(name)
    disc_tool("remove", name)
end

return disc
