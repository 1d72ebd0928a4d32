; The camera, and the walker that follows the middle of the road through camera space.

        .include "layout.inc"
        .global aim_camera, describe_segment, step_walker, stride_walker, turn_round, face_the_road
        .globalzp yaw, camera_slope, middle_x, middle_y, ground_top, highest_ground
        .globalzp walker_x, walker_y, walker_z
        .globalzp walker_slot, walker_heading, walker_yaw, backwards, segments_ahead
        .globalzp along_heading, side_heading

        .import _ring_heading, _ring_slope, _ring_flags
        .importzp _player_slot

HALF_TURN       = 128
SEGMENTS_BEHIND = 4                     ; enough to fill the view when it faces across the road
