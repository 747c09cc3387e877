# Bash completion for cgrade. `cgrade completion` fills in the tables from cgrade's own.

# Adds those of the words that start as the caller's $current does. None of them is expanded.
_cgrade_offer() {
    local word
    for word; do
        [[ $word != "$current"* ]] || COMPREPLY+=("$word")
    done
}

_cgrade_assignments() {
    local file
    for file in rubrics/*.yaml rubrics/*.yml; do
        [[ ! -f $file ]] || { file=${file##*/} && _cgrade_offer "${file%.*}"; }
    done
}

# $1 is a value or an operand as --help shows it.
_cgrade_value() {
    local choices
    case $1 in
    *ASSIGNMENT*) _cgrade_assignments ;;
    *COMMAND*) _cgrade_offer "${!options[@]}" ;;
    LAYER) _cgrade_offer @LAYERS@ ;;
    *'|'*) IFS='|' read -ra choices <<<"$1" && _cgrade_offer "${choices[@]}" ;;
    *DIR* | *FOLDER* | *FILE* | *SHEET* | *SHARD* | *PATH*)
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$current")
        ;;
    esac
}

_cgrade() {
    local -A options=() operands=() values=()
    # @TABLES@
    values[--assignment]=ASSIGNMENT
    local current=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} names
    local command=${COMP_WORDS[1]:-none}
    # Readline makes three words of --option=value.
    [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $current != = ]] || current=
    COMPREPLY=()
    if ((COMP_CWORD == 1)); then
        _cgrade_offer "${!options[@]}" --help --version
    elif [[ -n ${values[$before]-} ]]; then
        _cgrade_value "${values[$before]}"
    elif [[ $current == -* ]]; then
        read -ra names <<<"${options[$command]-}"
        _cgrade_offer "${names[@]}" --help
    else
        _cgrade_value "${operands[$command]-}"
    fi
}

complete -F _cgrade cgrade
