-- The 40-track image does all that the 80-track one does, in the 32K edition on any machine.
-- disc: build/chicane-40.ssd
-- machines: bbcb-1bank bbcb-1770
-- edition: 32k

require("round_trip")()
