import CorePresentation

/// Works out what the Tab key could complete in a shell: commands, options, choices, and the
/// user's own names.
struct Completions {
    /// The command that a `CompletionScript` calls, with the words so far.
    static let hiddenCommand = "--complete"

    let tree: CommandTree

    /// What the last word could be. When there is nothing, the shell offers files.
    func candidates(for typed: [String]) async throws -> [String] {
        let line = PartialCommandLine(typed)
        var words = line.words
        let branch = tree.takeBranch(from: &words)

        let candidates = try await candidates(in: branch, after: words, partial: line.partialWord)
        return candidates.compactMap(line.completion)
    }

    private func candidates(
        in branch: CommandBranch,
        after words: [String],
        partial: String
    ) async throws -> [String] {
        let command = branch.commands.matching(words)
        let syntax = command?.syntax ?? []

        if let option = Self.optionTakingValue(named: words.last, in: syntax) {
            return try await option.completions()
        }
        if partial.hasPrefix("-") {
            return try await optionCandidates(for: partial, in: syntax)
        }

        let typedArguments = words.dropFirst(command?.words.count ?? 0)
        let argument = Self.nextArgument(after: typedArguments, in: syntax)
        let values = try await argument?.completions() ?? []
        return tree.nextWords(in: branch, after: words) + values
    }

    private func optionCandidates(for partial: String, in syntax: [Syntax]) async throws -> [String]
    {
        guard partial.contains("=") else { return syntax.compactMap(\.option) + CommonOption.names }

        let name = String(partial.prefix { $0 != "=" })
        let values = try await Self.optionTakingValue(named: name, in: syntax)?.completions() ?? []
        return values.map { "\(name)=\($0)" }
    }

    private static func optionTakingValue(named name: String?, in syntax: [Syntax]) -> Syntax? {
        guard let name else { return nil }
        return syntax.first { parameter in parameter.option == name && parameter.placeholder != nil
        }
    }

    /// The argument that the next word would be, once options and their values are passed over.
    private static func nextArgument(after typed: ArraySlice<String>, in syntax: [Syntax])
        -> Syntax?
    {
        var arguments = syntax.filter { $0.option == nil }[...]
        var remaining = typed

        while let word = remaining.popFirst() {
            if optionTakingValue(named: word, in: syntax) != nil {
                remaining = remaining.dropFirst()
            } else if !word.hasPrefix("--"), arguments.first?.repeats == false {
                arguments.removeFirst()
            }
        }
        return arguments.first
    }
}
