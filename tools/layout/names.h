/* What the linker, the assembly and the tests may know of the C headers. main.c includes this
 * list inside a function.
 *
 *   NUMBER(NAME)                 a constant, under its own name
 *   MEMBER(outing, keys)         its offset, as OUTING_KEYS
 *   PLACE(outing, first, after)  its size, as OUTING_BYTES; it must fit between the two addresses
 */

/* memory_map.h and view.h */
NUMBER(RESIDENT_START);
NUMBER(KEPT_START);
NUMBER(SOUND_QUEUES_START);
NUMBER(OUTING_START);
NUMBER(WORK_START);
NUMBER(NMI_START);
NUMBER(PAGE_D_START);
NUMBER(ECONET_START);
NUMBER(SQUARES_START);
NUMBER(ENGINE_START);
NUMBER(VIEW_A_START);
NUMBER(DASHBOARD_START);
NUMBER(HIGH_START);
NUMBER(CIRCUIT_START);
NUMBER(VIEW_B_START);
NUMBER(RAM_END);
NUMBER(BANK_START);
NUMBER(BANK_WORK_START);
NUMBER(BANK_SPARE_START);
NUMBER(BANK_END);
NUMBER(BANK_STAGE_START);
NUMBER(LOADER_START);
NUMBER(LOADER_END);
NUMBER(CRC_TABLES_START);
NUMBER(BOOT_START);
NUMBER(BOOT_BYTES);
NUMBER(UNPACKER_START);
NUMBER(FRONT_START);
NUMBER(FRONT_END);
NUMBER(GHOST_START);
NUMBER(MODE_7_START);
NUMBER(VIEW_LINES);
NUMBER(GROUND_LINES);
NUMBER(LEVEL_HORIZON);
NUMBER(VIEW_COLUMNS);
NUMBER(VIEW_BYTES);
NUMBER(DASHBOARD_LINES);

/* kept.h */
PLACE(kept, KEPT_START, WORK_START);
_Static_assert(WORK_START <= SOUND_QUEUES_START, "the sound queues would overwrite struct kept");
MEMBER(kept, fault);
MEMBER(kept, fault_file);
MEMBER(kept, waiting);
MEMBER(kept, bank);
NUMBER(NO_BANK);
MEMBER(kept, state);
MEMBER(state, settings);
MEMBER(settings, only_32k);
MEMBER(state, season);
MEMBER(state, champion);
MEMBER(season, wet_rounds);
MEMBER(season, points);

/* slot.h and ghosts.h */
NUMBER(GHOSTS_LENGTH);
PLACE(ghost_place, GHOST_START, MODE_7_START);
NUMBER(SLOT_SIZE);
NUMBER(SAVE_LENGTH);

/* outing.h */
PLACE(outing, LOADER_END, NMI_START);
MEMBER(outing, mode);
MEMBER(outing, rival_class);
MEMBER(outing, laps);
MEMBER(outing, minutes);
MEMBER(outing, seed);
MEMBER(outing, player);
MEMBER(outing, grid);
MEMBER(outing, front_wing);
MEMBER(outing, rear_wing);
MEMBER(outing, gearing);
MEMBER(outing, weather);
MEMBER(outing, aids);
MEMBER(outing, volume);
MEMBER(outing, keys);
MEMBER(outing, use_joystick);
MEMBER(outing, adc_low);
MEMBER(outing, stick_centre);
MEMBER(outing, stick_gain);
MEMBER(outing, may_restart);
MEMBER(outing, to_beat);
MEMBER(outing, end);
MEMBER(outing, order);
MEMBER(outing, finished);
MEMBER(outing, laps_done);
MEMBER(outing, crossed_low);
MEMBER(outing, crossed_middle);
MEMBER(outing, crossed_high);
MEMBER(outing, best_low);
MEMBER(outing, best_high);
MEMBER(outing, tags);
NUMBER(TAG_LETTERS);
NUMBER(CARS);
NUMBER(MAX_VOLUME);
NUMBER(MUTED);
NUMBER(MODE_RACE);
NUMBER(MODE_PRACTICE);
NUMBER(MODE_QUALIFYING);
NUMBER(MODE_DEMO);
NUMBER(MODE_LINK);
NUMBER(MODE_REPLAY);
NUMBER(END_NONE);
NUMBER(END_RETIRED);
NUMBER(END_RESTART);
NUMBER(SWITCHED_STICK);
NUMBER(DRIVING_KEYS);

/* ghost.h */
PLACE(ghost, GHOST_START, MODE_7_START);

/* replay.h */
PLACE(replay, BANK_SPARE_START, BANK_END);
MEMBER(replay, seconds);
MEMBER(replay, is_cut_short);
MEMBER(replay, banks);
NUMBER(LATER_TAPE_START);

/* circuit.h */
PLACE(circuit, CIRCUIT_START, VIEW_B_START);
NUMBER(MAX_SECTIONS);
MEMBER(circuit, sections);
MEMBER(circuit, length);
NUMBER(SECTION_SIGN);
NUMBER(SECTION_ON_LEFT);
NUMBER(SECTION_POSTS);
NUMBER(SECTION_RED_KERBS);
NUMBER(SIGN_BRAKE);
NUMBER(SIGN_START);
MEMBER(circuit, scenery);

/* scenery.h */
MEMBER(scenery, cell_segments);
MEMBER(scenery, cells);
MEMBER(scenery, last_cell_segments);
MEMBER(scenery, first_filler);
MEMBER(scenery, things);
MEMBER(scenery, shape_starts);
MEMBER(scenery, shapes);
MEMBER(scenery, look);
MEMBER(look, number);
MEMBER(look, sky_ink);
MEMBER(look, sky_colours);
MEMBER(look, ground_colour);
MEMBER(look, ground_inks);
MEMBER(look, barrier_ink);
MEMBER(look, set_back);
MEMBER(look, tiles);
MEMBER(look, columns);
NUMBER(SKY_BANDS);
NUMBER(VISTA_ROWS);
NUMBER(SKYLINE_ROWS);
NUMBER(SKYLINE_COLUMNS);
NUMBER(SKYLINE_TILES);
NUMBER(THING_OFFSET);
NUMBER(THING_KIND);
NUMBER(THING_ON_LEFT);
NUMBER(THING_SHED);
NUMBER(THING_BOARD_150);
NUMBER(THING_FIRST_OWN);
NUMBER(STEP_LEFTWARDS);
NUMBER(STYLE_INK);
NUMBER(STYLE_JOINED);
NUMBER(STYLE_MIDWAY);

/* The engine's headers */
NUMBER(QUARTER_TURN);
NUMBER(RING_MASK);
NUMBER(INPUT_LEFT);
NUMBER(INPUT_RIGHT);
NUMBER(INPUT_THROTTLE);
NUMBER(INPUT_BRAKE);
NUMBER(LIGHTS_GONE);
NUMBER(PLAYER_SKIDDING);
NUMBER(PLAYER_ON_GRASS);
NUMBER(PLAYER_THUMP);
NUMBER(PLAYER_WRONG_WAY);
NUMBER(PLAYER_CRANKING);
NUMBER(LIGHTS_GREEN);
NUMBER(WRECKED);
NUMBER(BANNER_WRONG_WAY);
NUMBER(BANNER_LAST_LAP);
NUMBER(BANNER_SPLIT);
NUMBER(ELBOW_ROOM);
NUMBER(CLEAR_GAP);
NUMBER(SPEED_GAIN);
NUMBER(OUT_OF_SIGHT);
NUMBER(SEEN_BEHIND);
NUMBER(SEEN_AHEAD);
NUMBER(STATUS_UNSEEN);
NUMBER(STATUS_GUEST);
NUMBER(STATUS_RETIRED);
NUMBER(STATUS_AT_LINE);
NUMBER(SPINNING);
NUMBER(STEER_RIGHT);
NUMBER(STEER_GUARDED);
NUMBER(MOST_SWERVE);
NUMBER(EASE_IN);

/* serial.h */
NUMBER(SERIAL_IN_BYTES);
NUMBER(SERIAL_OUT_BYTES);
