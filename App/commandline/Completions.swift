import CorePresentation

/// Works out what the Tab key could complete in a shell.
struct Completions {
    /// The command that a `CompletionScript` calls, with the words so far.
    static let hiddenCommand = "--complete"

    let tree: CommandTree

    /// What the last word could be. When there is nothing, the shell offers files.
    func candidates(for typed: [String]) -> [String] {
        // Bash makes a word of its own of the = in --format=csv.
        let lastWord = typed.last ?? ""
        let partialWord = lastWord == "=" ? "" : lastWord
        var words = typed.dropLast().filter { word in
            word != "=" && CommonOption(rawValue: word) == nil
        }

        let branch = tree.takeBranch(from: &words)
        let candidates = candidates(in: branch, after: words, partialWord: partialWord)
        return candidates.filter { $0.hasPrefix(partialWord) }
    }

    private func candidates(
        in branch: CommandBranch,
        after words: [String],
        partialWord: String
    ) -> [String] {
        let syntax = branch.commands.matching(words)?.syntax ?? []

        let optionAwaitingValue = syntax.first { parameter in
            parameter.option == words.last && parameter.placeholder != nil
        }
        if let optionAwaitingValue {
            return optionAwaitingValue.choices
        }

        guard partialWord.hasPrefix("-") else {
            let argumentChoices = syntax.filter { $0.option == nil }.flatMap(\.choices)
            return tree.nextWords(in: branch, after: words) + argumentChoices
        }
        guard partialWord.contains("=") else {
            return syntax.compactMap(\.option) + CommonOption.names
        }
        return syntax.flatMap { parameter -> [String] in
            guard let option = parameter.option else { return [] }
            return parameter.choices.map { "\(option)=\($0)" }
        }
    }
}
