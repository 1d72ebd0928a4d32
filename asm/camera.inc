; The camera, and the walker that follows the middle of the road through camera space.

        .global aim_camera, describe_segment, step_walker, point_at_walker, move_point, nudge_point
        .global move_point_a_quarter, add_to_point
        .globalzp yaw, middle_x, middle_y, ground_top
        .globalzp walker_slot, walker_heading, backwards, segments_ahead, side_heading
        .globalzp along_heading

        .import _ring_heading, _ring_slope, _ring_flags
        .importzp _player_slot

RING_MASK       = 63
QUARTER_TURN    = 64
HALF_TURN       = 128
SEGMENTS_BEHIND = 4                     ; enough to fill the view when it faces across the road
