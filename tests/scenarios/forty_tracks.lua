-- The 40-track image does all that the 80-track one does.
-- disc: build/chicane-40.ssd
-- machines: bbcb bbcb-1770

require("round_trip")()
