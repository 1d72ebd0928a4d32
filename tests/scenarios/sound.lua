-- What the engine sounds like, in MAME's recording.
-- sound: yes

local bbc = require("bbc")
local menus = require("menus")
local driving = require("driving")
local cockpit = require("cockpit")

local SKIDDING, ON_GRASS, THUMP, CRANKING = 0x01, 0x02, 0x08, 0x40
local HZ_PER_REV = 125000 / (47 * 1024)
local LISTEN = 0.25 -- seconds
local FADE_TICKS, LONG_FADE_TICKS = 8, 15 -- by when a sound must have reached its level

-- The strobe must last 8 microseconds, with the bus driven and the keyboard off it.
local strobes, bad_strobes, strobe_began, keyboard_addressed, bus_direction = 0, 0, nil, false, nil
bbc.on_write(0xFE40, 4, function(address, value)
    if address == 0xFE43 then
        bus_direction = value
    elseif address == 0xFE40 and value & 7 == 3 then
        keyboard_addressed = value & 8 == 0
    elseif address == 0xFE40 and value & 15 == 0 then
        strobe_began = bbc.in_engine() and bbc.cycles()
    elseif address == 0xFE40 and value & 15 == 8 and strobe_began then
        local good = bbc.cycles() - strobe_began >= 16 and bus_direction == 0xFF and not keyboard_addressed
        strobes, bad_strobes, strobe_began = strobes + 1, bad_strobes + (good and 0 or 1), nil
    end
end)

local function record()
    return bbc.samples(bbc.seconds(), bbc.seconds() + LISTEN)
end

-- The keys are scanned once a tick, in a pause too.
local function listen(ticks)
    bbc.wait_for_calls("keyboard_scan", ticks or FADE_TICKS)
    return record()
end

local function swing(samples)
    return math.max(table.unpack(samples)) - math.min(table.unpack(samples))
end

-- The root mean square, without the steady level.
local function loudness(samples)
    local sum, squares = 0, 0
    for _, sample in ipairs(samples) do
        sum, squares = sum + sample, squares + sample ^ 2
    end
    return math.sqrt(squares / #samples - (sum / #samples) ^ 2)
end

local function decibels(ratio)
    return 20 * math.log(ratio, 10)
end

-- The amplitude at one frequency, by Goertzel's method.
local function strength(samples, hz)
    local coefficient, last, before = 2 * math.cos(2 * math.pi * hz / bbc.SAMPLE_RATE), 0, 0
    for i = 2, #samples do
        last, before = samples[i] - samples[i - 1] + coefficient * last - before, last
    end
    -- Taking differences removed the steady level, and weighted the result by the frequency.
    return math.sqrt(last ^ 2 + before ^ 2 - coefficient * last * before) / #samples
        / math.sin(math.pi * hz / bbc.SAMPLE_RATE)
end

-- The strongest frequency in a range, and its amplitude.
local function peak(samples, lowest, highest)
    local best_hz, best = 0, 0
    for hz = lowest, highest, 2 do
        local amplitude = strength(samples, hz)
        if amplitude > best then
            best_hz, best = hz, amplitude
        end
    end
    return best_hz, best
end

local function check_pitch(name)
    local samples = listen()
    local expected = bbc.peek("player_revs") * HZ_PER_REV
    bbc.check_between(name, peak(samples, 100, 700), expected * 0.97, expected * 1.03)
    return samples
end

menus.start({ aids = { "engine" }, outing = { volume = 15 } })
for _, pip in ipairs({ { "a red", 2, 660 }, { "the green", 4, 1320 } }) do
    local name, lights, hz = table.unpack(pip)
    bbc.wait_for(name .. " light", function() return bbc.peek("race_lights") == lights end)
    bbc.check_between(name .. " light pips", peak(listen(2), 600, 1400), hz - 20, hz + 20)
end
bbc.wait_for("the lights to go", function() return bbc.peek("race_lights") > 4 end)
bbc.wait_for("the field to go", function() return bbc.peek("car_gap", bbc.peek("player")) == 255 end)
check_pitch("the idling engine's pitch is that of its revs")
bbc.hold(driving.key("throttle"), driving.key("clutch"))
bbc.check_becomes("the throttle raises the revs", function() return bbc.peek("player_revs") > 210 end, true, 2)
check_pitch("and the pitch with them")

cockpit.freeze()
bbc.poke("player_state", 0)
bbc.write("car_gap", ("\255"):rep(bbc.layout.CARS))
local on_power
for _, revs in ipairs({ 70, 110, 150, 190 }) do
    bbc.poke("player_revs", revs)
    on_power = check_pitch(("the pitch is right at %d rpm"):format(revs * 32))
end
bbc.release()
bbc.poke("throttle", 0)
local coasting = listen()
bbc.check_between("the engine is softer off the throttle", swing(coasting) / swing(on_power), 0.4, 0.7)

bbc.poke(bbc.outing("volume"), 12)
bbc.check_between("three steps of volume halve the sound", swing(listen()) / swing(coasting), 0.45, 0.55)
bbc.poke(bbc.outing("volume"), 0)
bbc.check_equal("volume 0 is silent", swing(listen()), 0)
bbc.poke(bbc.outing("volume"), 15)
cockpit.tap("sound")
bbc.check_equal("the sound key turns it off", swing(listen()), 0)
cockpit.tap("sound")
bbc.check("and on again", swing(listen()) > 1000)
cockpit.tap("pause")
bbc.check_equal("a pause is silent", swing(listen()), 0)
cockpit.tap("pause")
bbc.check("the sound returns after it", swing(listen()) > 1000)

bbc.poke("player_revs", 0)
bbc.check_equal("a stalled engine is silent", swing(listen()), 0)
bbc.poke("player_state", CRANKING)
bbc.check("the starter is heard", swing(listen()) > 1000)
bbc.poke("player_state", SKIDDING)
bbc.check_between("a skid squeals", peak(listen(), 1000, 2400), 1750, 2000)

bbc.poke("player_state", ON_GRASS | SKIDDING)
bbc.poke("player_speed", 40)
local grass = listen()
bbc.check("grass rumbles, and does not squeal", swing(grass) > 2000 and select(2, peak(grass, 1750, 2000)) < 200)

bbc.poke("player_state", 0)
bbc.check_equal("the rumble stops on the road", swing(listen()), 0)
bbc.poke("player_state", THUMP)
bbc.wait_for_calls("sound_update", 2, 1)
bbc.poke("player_state", 0)
bbc.check("contact and the verge thump", swing(record()) > 3000)
bbc.check_equal("the thump dies away", swing(listen()), 0)

-- A rival that is 6 speed steps quicker, at a gap behind or ahead. Returns its pitch and strength.
local function hear_rival(side, gap)
    local player = bbc.peek("player")
    local rival = bbc.peek("car_" .. side, player)
    local follower = side == "behind" and rival or player
    bbc.poke("car_speed", 60, player)
    bbc.poke("car_speed", 66, rival)
    bbc.poke("car_gap", gap, follower)
    local hz, amplitude = peak(listen(), 240, 500)
    bbc.poke("car_gap", 255, follower)
    return hz, amplitude
end
local _, far = hear_rival("behind", 240)
local coming, alongside = hear_rival("behind", 10)
local going = hear_rival("ahead", 10)
bbc.check_between("a car grows louder as it comes alongside, in dB", decibels(alongside / far), 12, 16)
local _, ours = peak(on_power, 100, 700)
bbc.check_between("it is then as loud as our own engine, or more", alongside / ours, 1, 2)
bbc.check_between("its note falls as it passes", going / coming, 0.9, 0.95)
bbc.check_equal("a clear road is silent", swing(listen()), 0)

bbc.poke("player_revs", 190)
bbc.poke("player_impact", 20)
bbc.wait_for_calls("sound_update", 2, 1)
bbc.poke("player_impact", 0)
local over_engine = decibels(loudness(listen(1)) / loudness(on_power))
bbc.check_between(("a crash is far louder than the engine at full power: %.1f dB"):format(over_engine),
    over_engine, 9, 20)
bbc.poke("player_revs", 0)
bbc.check_equal("the crash dies away", swing(listen(LONG_FADE_TICKS)), 0)

bbc.poke("flag_is_out", 1)
local first_note = peak(bbc.samples(bbc.seconds() + 0.06, bbc.seconds() + 0.16), 700, 1700)
bbc.check_between("the flag's fanfare starts low", first_note, 760, 810)
bbc.poke("flag_is_out", 0)
bbc.wait_for_calls("sound_update", 4, 1)
bbc.poke("flag_is_out", 1)
bbc.check_between("and ends an octave up", peak(listen(LONG_FADE_TICKS), 700, 1700), 1540, 1610)

bbc.poke("player_revs", 100)
menus.retire()
bbc.check_equal("the menus are left in silence", swing(record()), 0)

menus.start({ mode = "practice" })
bbc.check("the next outing has sound", swing(listen()) > 1000)
cockpit.tap("sound")
menus.retire()
menus.start({ mode = "practice" })
bbc.check_equal("sound that was turned off stays off", swing(listen()), 0)

bbc.check("every write keeps to the chip's timing", strobes > 500 and bad_strobes == 0, "%d of %d did not",
    bad_strobes, strobes)
