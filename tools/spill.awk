# Fills an engine's odd corners of memory with its own C, so that all its room is left for CODE.
# Reads the labels of a trial link and then, twice, the optimiser's listing, which it prints with
# other segments for some of the islands.

# Moves the islands of one segment that best fill so many bytes of another. Returns their size.
function spill(from, to, room,    island, bytes, completed_by, moved) {
    completed_by[0] = 0
    for (island = 1; island <= islands; island++)
        for (bytes = room; segment[island] == from && bytes >= size[island]; bytes--)
            if (!(bytes in completed_by) && (bytes - size[island]) in completed_by)
                completed_by[bytes] = island
    for (moved = room; moved > 0 && !(moved in completed_by); moved--)
        continue
    for (bytes = moved; bytes > 0; bytes -= size[completed_by[bytes]])
        segment[completed_by[bytes]] = to
    return moved
}

FNR == 1 { pass++ }

pass == 1 && $3 ~ /^\.__.*__$/ { label[substr($3, 4, length($3) - 5)] = hex($2) }

pass == 2 && $4 == "island" && $1 == ".segment" {
    segment[++islands] = substr($2, 2, length($2) - 2)
    size[islands] = $6 + 0
}

pass == 3 && FNR == 1 {
    work = free_in("WORK")
    work += spill("BSS", "SPARE_BSS", free_in("PAGE_D"))
    work += spill("BSS", "OBJECTS", free_in("PAGE_1"))
    spill("CODE", "HIGH_CODE", free_in("HIGH"))
    # Start-up copies WORK_CODE from view A.
    spill("CODE", "WORK_CODE", work < free_in("VIEW_A") ? work : free_in("VIEW_A"))
}

pass == 3 && $4 == "island" && $1 == ".segment" { $2 = "\"" segment[++printed] "\"" }

pass == 3
