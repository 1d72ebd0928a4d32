-- MAME's autoboot script for `make run`: holds SHIFT while the machine starts, so that the disc boots.

local shift = manager.machine.ioport.ports[":COL0"].fields.SHIFT
shift:set_value(1)
emu.wait(1.2)
shift:clear_value()
