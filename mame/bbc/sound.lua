-- The sound that MAME records, in a scenario that has the line `-- sound: yes`.

local flow = require("bbc.flow")

local sound = { SAMPLE_RATE = 48000 }
local HEADER_BYTES, BLOCK_SIZE_AT = 44, 32

-- The first channel between two times from bbc.seconds(), once they have reached the file. Silence is
-- 0, and one channel at full volume swings to 8189.
function sound.samples(from, to)
    local first = math.floor(from * sound.SAMPLE_RATE)
    local count = math.floor(to * sound.SAMPLE_RATE) - first
    local file = assert(io.open(flow.output .. "/sound.wav", "rb"))
    -- A sample is 16 bits for each channel, of which some releases of MAME write one and some two.
    local sample_bytes = flow.wait_for("the recording's header", function()
        return file:seek("end") >= HEADER_BYTES and file:seek("set", BLOCK_SIZE_AT) and ("<I2"):unpack(file:read(2))
    end)
    flow.wait_for("the recording", function()
        return file:seek("end") >= HEADER_BYTES + (first + count) * sample_bytes
    end, math.max(to - flow.seconds(), 0) + 2)
    file:seek("set", HEADER_BYTES + first * sample_bytes)
    local bytes = file:read(count * sample_bytes)
    file:close()
    local samples = {}
    for i = 1, count do
        samples[i] = string.unpack("<i2", bytes, (i - 1) * sample_bytes + 1)
    end
    return samples
end

return sound
