import CorePresentation

/// Tab completion. A shell's script asks the program itself, so it never goes stale.
struct Completions {
    /// The hidden command that the scripts call, with the words so far.
    static let word = "--complete"

    enum Shell: String, CaseIterable {
        case bash, zsh, fish
    }

    let tree: CommandTree

    /// What the last word could be. When there is nothing, the shell offers files.
    func candidates(for typed: [String]) -> [String] {
        let partial = typed.last == "=" ? "" : typed.last ?? ""
        // Bash makes a word of the = in --format=csv.
        let (branch, words) = tree.follow(
            typed.dropLast().filter { $0 != "=" && !Invocation.commonOptions.contains($0) }
        )
        let syntax = branch.commands.matching(words)?.syntax ?? []
        let candidates: [String]
        if let option = syntax.first(where: { $0.option == words.last && $0.placeholder != nil }) {
            candidates = option.choices
        } else if partial.hasPrefix("-") {
            let pairs = syntax.flatMap { option in
                option.choices.map { "\(option.option ?? "")=\($0)" }
            }
            candidates =
                partial.contains("=")
                ? pairs : syntax.compactMap(\.option) + Invocation.commonOptions
        } else {
            candidates =
                tree.nextWords(in: branch, after: words)
                + syntax.filter { $0.option == nil }.flatMap(\.choices)
        }
        return candidates.filter { $0.hasPrefix(partial) }
    }

    static func script(for shell: Shell) -> String {
        switch shell {
        case .bash:
            """
            _satchel() { COMPREPLY=($(satchel \(word) "${COMP_WORDS[@]:1:COMP_CWORD}")); }
            complete -o default -F _satchel satchel
            """
        case .zsh:
            """
            #compdef satchel
            _satchel() {
                local -a found=(${(f)"$(satchel \(word) "${(@)words[2,CURRENT]}")"})
                if (( $#found )); then compadd -- $found; else _files; fi
            }
            if [[ $funcstack[1] == _satchel ]]; then _satchel; else compdef _satchel satchel; fi
            """
        case .fish:
            """
            function __satchel
                set -l partial (commandline -ct)
                set -l found (satchel \(word) (commandline -opc)[2..] "$partial")
                if set -q found[1]; printf '%s\\n' $found; else; __fish_complete_path "$partial"; end
            end
            complete -c satchel -f -a '(__satchel)'
            """
        }
    }
}
