# Reads an engine's map and labels, and prints each part's size and the bytes free.

/^Segment list/ { past_modules = 1 }

!past_modules && /^[^ ].*\.o\)?:$/ {
    part = $1
    if (part ~ /none\.lib/)
        part = "cc65 runtime"
    gsub(/.*\(|\.o\)?:$/, "", part)
}

!past_modules && /Offs=/ {
    if (!(part in seen))
        parts[++count] = part
    seen[part] = 1
    if ($1 == "ZEROPAGE")
        kind = "zp"
    else if ($1 ~ /^ONCE/)
        kind = "once"
    else if ($1 ~ /BSS|BUFFERS|OBJECTS|RING|SQUARES|DASHBOARD/)
        kind = "state"
    else
        kind = "code"
    bytes[part, kind] += hex(substr($3, 6))
    bytes["total", kind] += hex(substr($3, 6))
}

$1 == "al" && $3 ~ /^\.__.*__$/ { label[substr($3, 4, length($3) - 5)] = hex($2) }

END {
    parts[++count] = "total"
    printf "%-16s %6s %6s %6s %6s\n", "part", "code", "once", "state", "zp"
    for (i = 1; i <= count; i++)
        printf "%-16s %6d %6d %6d %6d\n", parts[i], bytes[parts[i], "code"],
            bytes[parts[i], "once"], bytes[parts[i], "state"], bytes[parts[i], "zp"]
    code = free_in("LOW") + free_in("HIGH")
    state = free_in("WORK") + free_in("PAGE_1") + free_in("PAGE_3") + free_in("PAGE_D")
    printf "%-16s %6d %6d %6d %6d\n", "free", code, free_in("VIEW_A"), state, free_in("ZP")

    # Code reaches the variables' spare space by way of view A.
    copied = free_in("WORK") < free_in("VIEW_A") ? free_in("WORK") : free_in("VIEW_A")
    print engine "_free_bytes", code + copied
    if ("BANK_SIZE" in label)
        print engine "_free_bank_bytes", free_in("BANK")
    if (engine == "race")
        print "engine_free_bytes", code + state + free_in("ZP")
}
