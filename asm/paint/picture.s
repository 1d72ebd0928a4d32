; One picture, from start to finish. src/race/machine/picture.h has the C prototypes.

        .include "scene/view.inc"
        .include "scene/camera.inc"
        .include "scene/crossings.inc"
        .include "scene/objects.inc"
        .import follow_road, paint_ground, wait_for_buffer, show_buffer
        .export _picture_project, _picture_paint
        .exportzp highest_line

        .zeropage
highest_line:       .res 1              ; in the last picture, of anything but sky and grass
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
        jsr start_roadside
        jmp follow_road
.endproc

; Sky and grass are the same bytes, so painting starts at the first line where this picture has
; road or the buffer's last picture had anything else.
; In:       what picture_project left
; Out:      the buffer, and a request to show it
; Clobbers: everything
; Cycles:   docs/performance.md
.proc _picture_paint
        jsr wait_for_buffer
        lda ground_top
        lsr a
        lsr a
        pha
        tax
        dex
find_road:
        inx
        cpx #VIEW_LINES - 1
        beq :+
        lda crossings + FIRST_CROSSINGS,x
        and line_ground,x
        cmp #NO_CROSSING & GRASS
        beq find_road
:       ldy highest_line
        stx highest_line
        cpx older_highest_line
        bcc :+
        ldx older_highest_line
:       sty older_highest_line
        jsr paint_ground
        jsr draw_objects
        pla
        jmp show_buffer
.endproc
