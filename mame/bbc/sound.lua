-- The sound that MAME records, in a scenario that has the line `-- sound: yes`.

local flow = require("bbc.flow")

local sound = { SAMPLE_RATE = 48000 }
local HEADER_BYTES, SAMPLE_BYTES = 44, 4 -- 16-bit stereo

-- The left channel between two times from bbc.seconds(), once they have reached the file. Silence is
-- 0, and one channel at full volume swings to 8189.
function sound.samples(from, to)
    local first = math.floor(from * sound.SAMPLE_RATE)
    local count = math.floor(to * sound.SAMPLE_RATE) - first
    local file = assert(io.open(flow.output .. "/sound.wav", "rb"))
    flow.wait_for("the recording", function()
        return file:seek("end") >= HEADER_BYTES + (first + count) * SAMPLE_BYTES
    end, math.max(to - flow.seconds(), 0) + 2)
    file:seek("set", HEADER_BYTES + first * SAMPLE_BYTES)
    local bytes = file:read(count * SAMPLE_BYTES)
    file:close()
    local samples = {}
    for i = 1, count do
        samples[i] = string.unpack("<i2", bytes, (i - 1) * SAMPLE_BYTES + 1)
    end
    return samples
end

return sound
