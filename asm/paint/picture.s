; One picture, from start to finish. src/race/machine/picture.h has the C prototypes.

        .include "scene/view.inc"
        .include "scene/camera.inc"
        .include "scene/objects.inc"
        .import follow_road, wipe_sky, paint_skyline, paint_ground, paint_rain
        .import wait_for_buffer, show_buffer
        .export _picture_project, _picture_paint
        .exportzp highest_line

SKYLINE_LINES = 2 * SKYLINE_ROWS

        .zeropage
highest_line:       .res 1              ; in the last picture, of anything but sky
older_highest_line: .res 1              ; and in the one before, which is to be painted over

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

; The skyline stands on the horizon, but sinks behind a hill that would push it out of the view.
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
        pha                             ; the first line of ground
        cmp #FIRST_OBJECT_LINE + SKYLINE_LINES
        bcs :+
        lda #FIRST_OBJECT_LINE + SKYLINE_LINES
        sec
:       sbc #SKYLINE_LINES
        ldx older_highest_line
        ldy highest_line
        sty older_highest_line
        sta highest_line
        jsr wipe_sky
        ldx highest_line
        jsr paint_skyline
        pla
        pha
        tax
        jsr paint_ground
        jsr draw_objects
        jsr paint_rain
        pla
        jmp show_buffer
.endproc
