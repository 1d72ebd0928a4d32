; One picture, from start to finish. src/race/machine/picture.h has the C prototypes.

        .include "scene/view.inc"
        .include "scene/camera.inc"
        .include "scene/objects.inc"
        .include "paint/sky.inc"
        .import follow_road, paint_ground, paint_rain
        .import wait_for_buffer, show_buffer
        .export _picture_project, _picture_paint

        .zeropage
highest_line: .res 1                    ; the horizon, or the top of any object above it

        .code

; In:       the player's car, the field and the ring
; Out:      the crossings, the list of objects, ground_top
; Clobbers: everything
; Cycles:   docs/performance.md
.proc _picture_project
        jsr aim_camera
        lda #0
        sta object_count
        lda #VIEW_LINES - 1
        sta lowest_line
        jsr start_cars
        jsr start_things
        jsr start_roadside
        jmp follow_road
.endproc

; In:       what picture_project left
; Out:      the buffer, and a request to show it
; Clobbers: everything
; Cycles:   docs/performance.md
.proc _picture_paint
        jsr wait_for_buffer
        lda ground_top
        lsr a
        lsr a
        clc
        adc #SKY_LINES
        paint_sky
        pla
        pha
        tax
        jsr paint_ground
        jsr draw_objects
        jsr paint_rain
        pla
        jmp show_buffer
.endproc
