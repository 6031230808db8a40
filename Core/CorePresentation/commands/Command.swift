/// One thing that a feature can do from the command line.
///
///     Command(
///         "add",
///         "Write a note.",
///         examples: ["add Ferns --pinned"],
///         Argument("TITLE", "What the note is about.", .text),
///         Flag("pinned", "Keep it at the top.")
///     ) { title, isPinned in
///         let note = try await addNote.execute(title, isPinned: isPinned).get()
///         return Report("Added #\(note.id).", json: note.json)
///     }
///
/// Parsing, help, completions and the reference all come from this one declaration.
public struct Command: Sendable {
    /// One word or several, such as `watchlist add`.
    package let name: String
    package let summary: String
    package let examples: [String]
    package let syntax: [Syntax]
    private let perform: @Sendable (Arguments) async throws -> Report

    /// `run` gets one value for each parameter. An example is what follows the feature's name.
    ///
    /// A `UsageError` exits with status 2, and any other error with 1.
    public init<each Declared: Parameter>(
        _ name: String,
        _ summary: String,
        examples: [String] = [],
        _ parameters: repeat each Declared,
        run: @escaping @Sendable (repeat (each Declared).Value) async throws -> Report
    ) {
        self.name = name
        self.summary = summary
        self.examples = examples.isEmpty ? [name] : examples

        var syntax: [Syntax] = []
        for parameter in repeat each parameters {
            syntax += parameter.declaration.syntax
        }
        self.syntax = syntax

        let declarations = (repeat (each parameters).declaration)
        perform = { arguments in
            try await run(repeat try (each declarations).read(arguments))
        }
    }

    package var words: [String] {
        name.split(separator: " ").map(String.init)
    }

    /// Runs with what was typed after the command's name.
    package func run(_ typed: [String], console: Console) async throws -> Report {
        try await perform(Arguments(typed, for: syntax, console: console))
    }
}

extension [Command] {
    /// The command with the longest name that the typed words start with.
    package func matching(_ typed: [String]) -> Command? {
        let candidates = filter { typed.starts(with: $0.words) }
        return candidates.max { first, second in first.words.count < second.words.count }
    }
}
