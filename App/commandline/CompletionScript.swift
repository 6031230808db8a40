import CoreDomain

/// The script that gives a shell Tab completion. It asks the app itself, so it never goes stale.
enum CompletionScript: String, CaseIterable {
    case bash, zsh, fish

    var text: String {
        let app = AppName.command
        let askApp = "\(app) \(Completions.hiddenCommand)"

        return switch self {
        case .bash:
            #"""
            _\#(app)() {
                local word=${COMP_WORDS[COMP_CWORD]} found
                COMPREPLY=()
                while IFS= read -r found; do
                    # A name is quoted. Inside open quotes, one that could break out is left out.
                    case $word in
                    [\"\']*) [[ $found != *[\"\'\$\`\\!]* ]] || continue ;;
                    *) printf -v found %q "$found" ;;
                    esac
                    COMPREPLY+=("$found")
                done < <(\#(askApp) "${COMP_WORDS[@]:1:COMP_CWORD}")
            }
            complete -o default -F _\#(app) \#(app)
            """#
        case .zsh:
            """
            #compdef \(app)
            _\(app)() {
                local -a found=(${(f)"$(\(askApp) "${(@)words[2,CURRENT]}")"})
                if (( $#found )); then compadd -M 'm:{a-zA-Z}={A-Za-z}' -- $found; \
            else _files; fi
            }
            if [[ $funcstack[1] == _\(app) ]]; then _\(app); else compdef _\(app) \(app); fi
            """
        case .fish:
            """
            function __\(app)
                set -l partial (commandline -ct)
                set -l found (\(askApp) (commandline -opc)[2..] "$partial")
                if set -q found[1]; printf '%s\\n' $found; \
            else; __fish_complete_path "$partial"; end
            end
            complete -c \(app) -f -a '(__\(app))'
            """
        }
    }
}
