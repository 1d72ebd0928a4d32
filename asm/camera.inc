; The camera, and the walker that follows the middle of the road through camera space.

        .global aim_camera, describe_segment, step_walker, stride_walker, turn_round, face_the_road
        .globalzp yaw, camera_slope, middle_x, middle_y, ground_top
        .globalzp walker_x, walker_y, walker_z
        .globalzp walker_slot, walker_heading, walker_yaw, backwards, segments_ahead
        .globalzp along_heading, side_heading

        .import _ring_heading, _ring_slope, _ring_flags
        .importzp _player_slot

RING_MASK       = 63
QUARTER_TURN    = 64
HALF_TURN       = 128
SEGMENTS_BEHIND = 4                     ; enough to fill the view when it faces across the road

; In ring_flags; see circuit.h.
SECTION_SIGN      = $07
SECTION_ON_LEFT   = $08
SECTION_POSTS     = $10
SECTION_RED_KERBS = $80                 ; tested as the sign bit
