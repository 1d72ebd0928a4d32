; Car placement: the segment that it reads and the point that it writes.

        .global place_car
        .globalzp start_x, start_y, start_z, along_x, along_y, along_z, across_x, across_z
        .globalzp point_x, point_y, point_z

CAR_HEIGHT = 144                        ; of the placed point above the road
