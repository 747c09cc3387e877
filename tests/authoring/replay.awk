# Turns a tutorial into a shell script. A sh block is run. The lines of a text block must be in what
# the block before it printed. Any other block is written to the `path`: that ends the text above it.
/^```/ && !kind {
    kind = substr($0, 4)
    if (kind == "sh") {
        print "{"
    } else if (kind != "text") {
        if (!match(above, /`[^`]+`:$/)) {
            print "line " NR ": no path for this block" >"/dev/stderr"
            exit 1
        }
        print "cat >'" substr(above, RSTART + 1, RLENGTH - 3) "' <<'END_OF_BLOCK'"
    } else {
        print "while IFS= read -r line; do grep -Fx -- \"$line\" \"$LOG\"; done <<'END_OF_BLOCK'"
    }
    next
}
/^```$/ {
    print kind == "sh" ? "} >\"$LOG\"" : "END_OF_BLOCK"
    kind = ""
    next
}
kind { print }
!kind && NF { above = $0 }
