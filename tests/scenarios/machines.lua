-- The game boots, races, returns to the menus, saves and reloads on every machine.
-- machines: bbcb bbcb-dfs090 bbcb-1770 bbcb-tube bbcb-1bank bbcb-8banks bbcbp bbcbp128 bbcm bbcm-adfs bbcmc

require("round_trip")()
