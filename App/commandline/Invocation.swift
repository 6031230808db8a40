import CoreDomain
import CorePresentation

/// What a command line asks for.
enum Invocation {
    case print(String)
    case open(Module?, isPlain: Bool)
    case run(Command, place: String, arguments: [String], asJSON: Bool)

    /// The options that may stand anywhere before `--`.
    static let commonOptions = ["--help", "--json", "--plain", "--version"]

    init(_ typed: [String], in tree: CommandTree) throws(UsageError) {
        if typed.first == Completions.word {
            self = .print(
                Completions(tree: tree).candidates(for: Array(typed.dropFirst())).joined(
                    separator: "\n"
                )
            )
            return
        }
        var before = typed.prefix { $0 != "--" }.map { $0 == "-h" ? "--help" : $0 }
        if before.first == "help" { before[0] = "--help" }
        let options = Set(before).intersection(Self.commonOptions)
        let (branch, words) = tree.follow(
            before.filter { !options.contains($0) } + typed.dropFirst(before.count)
        )
        let command = branch.commands.matching(words)

        if options.contains("--version") {
            self = .print(
                options.contains("--json")
                    ? (["version": Satchel.version] as JSON).text : "satchel \(Satchel.version)"
            )
        } else if let command, options.contains("--help") {
            self = .print(Help.page(of: command, at: branch.place))
        } else if let command {
            let arguments = Array(words.dropFirst(command.words.count))
            self = .run(
                command,
                place: branch.place,
                arguments: arguments,
                asJSON: options.contains("--json")
            )
        } else if options.contains("--help"),
            words.isEmpty || !branch.commands(under: words).isEmpty
        {
            self = .print(Help.page(of: branch, under: words, modules: tree.container.modules))
        } else if words.isEmpty, !options.contains("--json") {
            self = .open(branch.module, isPlain: options.contains("--plain"))
        } else {
            throw Self.refusal(of: words, in: branch, of: tree)
        }
    }

    private static func refusal(
        of words: [String],
        in branch: CommandTree.Branch,
        of tree: CommandTree
    ) -> UsageError {
        let depth =
            (0...words.count).last { !branch.commands(under: Array(words.prefix($0))).isEmpty } ?? 0
        let known = Array(words.prefix(depth))
        let place = ([branch.place] + known).joined(separator: " ")
        let choices = tree.nextWords(in: branch, after: known)
        let list = "Choose from: \(choices.joined(separator: ", "))."
        guard let word = words.dropFirst(depth).first else {
            return UsageError("`\(place)` needs a command. \(list)")
        }
        let isOption = word.hasPrefix("-")
        let remedy = word.nearest(among: isOption ? commonOptions : choices).map {
            "Did you mean `\(place) \($0)`?"
        }
        return UsageError(
            "`\(place)` has no \(isOption ? "option" : "command") '\(word)'. "
                + (remedy ?? (isOption ? "Name a command first. \(list)" : list))
        )
    }
}
