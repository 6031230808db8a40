import CoreDomain
import CorePresentation

/// Finds out what a command line asks for. A command reads its own arguments later.
///
///     try parser.parse(["notes"])                  // Opens the feature.
///     try parser.parse(["notes", "add", "Ferns"])  // Runs a command.
///     try parser.parse(["notes", "--help"])        // Prints help.
struct InvocationParser {
    let tree: CommandTree

    func parse(_ arguments: [String]) throws(UsageError) -> Invocation {
        if arguments.first == Completions.hiddenCommand {
            return .complete(Array(arguments.dropFirst()))
        }

        var words = arguments
        let options = removeCommonOptions(from: &words)
        if options.contains(.version) {
            return .print(version(asJSON: options.contains(.json)))
        }

        let branch = tree.takeBranch(from: &words)
        if let command = branch.commands.matching(words) {
            return invocation(of: command, in: branch, words: words, options: options)
        }
        if options.contains(.help), words.isEmpty || branch.hasCommands(under: words) {
            return .print(Help.page(of: branch, under: words, modules: tree.container.modules))
        }
        if words.isEmpty, !options.contains(.json) {
            return .open(branch.module, isPlain: options.contains(.plain))
        }
        throw usageError(for: words, in: branch)
    }

    private func removeCommonOptions(from words: inout [String]) -> Set<CommonOption> {
        let beforeDashes = words.prefix { $0 != "--" }
        var options: Set<CommonOption> = []
        var otherWords: [String] = []

        for (index, word) in beforeDashes.enumerated() {
            if word == "-h" || (word == "help" && index == 0) {
                options.insert(.help)
            } else if let option = CommonOption(rawValue: word) {
                options.insert(option)
            } else {
                otherWords.append(word)
            }
        }
        words = otherWords + words.dropFirst(beforeDashes.count)
        return options
    }

    private func version(asJSON: Bool) -> String {
        guard asJSON else { return "\(AppName.command) \(AppVersion.current)" }
        let json: JSON = ["version": AppVersion.current]
        return json.text
    }

    private func invocation(
        of command: Command,
        in branch: CommandBranch,
        words: [String],
        options: Set<CommonOption>
    ) -> Invocation {
        if options.contains(.help) {
            return .print(Help.page(of: command, in: branch))
        }
        let call = CommandCall(
            command: command,
            place: branch.place,
            arguments: Array(words.dropFirst(command.words.count)),
            wantsJSON: options.contains(.json)
        )
        return .run(call)
    }

    /// Names the first word that leads to no command, and says what could stand in its place.
    private func usageError(for words: [String], in branch: CommandBranch) -> UsageError {
        var knownWords = words
        while !knownWords.isEmpty, !branch.hasCommands(under: knownWords) {
            knownWords.removeLast()
        }
        let place = ([branch.place] + knownWords).joined(separator: " ")
        let choices = tree.nextWords(in: branch, after: knownWords)
        let choiceList = "Choose from: \(choices.joined(separator: ", "))."

        guard let unknownWord = words.dropFirst(knownWords.count).first else {
            return UsageError("`\(place)` needs a command. \(choiceList)")
        }

        let isOption = unknownWord.hasPrefix("-")
        let problem = "`\(place)` has no \(isOption ? "option" : "command") '\(unknownWord)'."
        if let nearest = unknownWord.nearest(among: isOption ? CommonOption.names : choices) {
            return UsageError("\(problem) Did you mean `\(place) \(nearest)`?")
        }
        let remedy = isOption ? "Name a command first. \(choiceList)" : choiceList
        return UsageError("\(problem) \(remedy)")
    }
}
