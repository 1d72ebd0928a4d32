-- From an SD card, the game does all that it does from a floppy disc.
-- mmfs: yes

require("round_trip")()
