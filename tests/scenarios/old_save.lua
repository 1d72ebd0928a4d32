-- A SAVE of version 1 opens whole, however it reaches the new disc. tests/front/upgrade_test.c checks
-- every member.
-- machines: bbcb bbcb-1770

local bbc = require("bbc")
local front = require("front")
local menus = require("menus")

local OLD_LENGTH, SECTOR = 1537, 256
local OLD_LAYOUTS = { 0xFB90, 0x7D13, 0xD874, 0x1A64, 0xA7C4, 0xE0B1 }
local OLD_KEYS = "\x61\x42\x46\x65\x51\x41\x62\x22\x37\x10"
local ANN = ("<I8"):pack(1600 * 1 + 40 * 14 + 14)

local function crc16(bytes)
    local crc = 0xFFFF
    for i = 1, #bytes do
        crc = crc ~ bytes:byte(i) << 8
        for _ = 1, 8 do
            crc = (crc << 1 ~ (crc & 0x8000 ~= 0 and 0x1021 or 0)) & 0xFFFF
        end
    end
    return crc
end

local function padded(bytes, length)
    return bytes .. ("\0"):rep(length - #bytes)
end

-- ANN has 23 points after three rounds, and every record.
local function old_save()
    local order, calendar, logbooks = "", "", ""
    for driver = 0, 19 do
        order = order .. string.char(driver)
    end
    for number, layout in ipairs(OLD_LAYOUTS) do
        calendar = calendar .. ("<I2"):pack(layout)
        logbooks = logbooks .. ("<I2I2c8BB"):pack(layout, 3000 + 50 * number, ANN, number, 33)
    end
    local settings = OLD_KEYS .. string.char(1, 0, 1, 7, 0, 128, 128, 72, 72, 5, 2, 11, 0) .. ANN
    local season = ("<BBBBBBBI2BI2"):pack(1, 3, 0, 1, 1, 2, 5, crc16(calendar), 0, 3000) .. order
        .. ("\0"):rep(19) .. "\23" .. ("\0"):rep(80) .. padded(ANN, 160)
    local slot = padded(("<c4BI2I2"):pack("CHIC", 1, 0x1235, 1) .. settings .. season .. "\6" .. logbooks, 766)
    return padded(slot .. ("<I2"):pack(crc16(slot)), OLD_LENGTH)
end

local function check_whole(volume)
    assert(menus.heading() == "Title", bbc.text())
    assert(front.volume() == volume and menus.value("Gears") == "Manual")
    menus.pick("Driving keys")
    assert(menus.value("Clutch") == "SHIFT")
    front.open("Quick race")
    assert(menus.value("Circuit") == "Blackmoor" and menus.value("Laps") == "11")
    assert(menus.value("Front wing") == "6" and menus.value("Rear wing") == "33")
    front.open("Lap records")
    for number = 1, #OLD_LAYOUTS do
        assert(bbc.text():find(("1:0%d.00 +ANN"):format(number)), bbc.text())
    end
    front.open("Championship")
    menus.pick("Continue season")
    assert(menus.heading() == "Round 4 of 6")
    menus.pick("Standings")
    assert(bbc.text_row(3):find("ANN +0 +23"), bbc.text())
end

local function opens_whole(route, put_on_disc)
    bbc.test("a version 1 save opens whole, and goes on saving, " .. route, function()
        put_on_disc()
        front.restart()
        check_whole(7)
        front.set_volume(8)
        menus.pick("Save now")
        front.expect("Saved")
        front.restart()
        check_whole(8)
    end)
end

opens_whole("after build/disc replace", function() bbc.replace_file("SAVE", old_save()) end)

-- As *COPY leaves it: short, and in the same place.
opens_whole("after a copy on the BBC", function()
    bbc.replace_file("SAVE", old_save())
    bbc.eject()
    local image = bbc.load_host_file(bbc.disc)
    local entry = image:find("SAVE   $", 1, true) - 1
    local length_at = SECTOR + entry + 4
    bbc.save_host_file(bbc.disc, image:sub(1, length_at) .. ("<I2"):pack(OLD_LENGTH) .. image:sub(length_at + 3))
    bbc.insert()
end)
