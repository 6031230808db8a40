/// One thing that `satchel FEATURE` can do. Parsing, help, completions and the reference come from its declaration.
public struct Command: Sendable {
    /// One word or several, such as `watchlist add`.
    package let name: String
    package let summary: String
    package let examples: [String]
    package let syntax: [Syntax]
    private let perform: @Sendable (Arguments) async throws -> Report

    /// `run` gets one value for each parameter. Examples are what follows `satchel FEATURE`.
    ///
    /// A `UsageError` exits with status 2 and any other error with 1.
    public init<each Declared: Parameter>(
        _ name: String,
        _ summary: String,
        examples: [String] = [],
        _ parameters: repeat each Declared,
        run: @escaping @Sendable (repeat (each Declared).Value) async throws -> Report
    ) {
        var syntax: [Syntax] = []
        for parameter in repeat each parameters { syntax += parameter.declaration.syntax }
        (self.name, self.summary, self.syntax) = (name, summary, syntax)
        self.examples = examples.isEmpty ? [name] : examples
        let declared = (repeat (each parameters).declaration)
        perform = { arguments in try await run(repeat try (each declared).read(arguments)) }
    }

    package var words: [String] { name.split(separator: " ").map(String.init) }

    /// Runs with what was typed after the command's name.
    package func run(_ typed: [String], console: Console) async throws -> Report {
        try await perform(Arguments(typed, syntax: syntax, console: console))
    }
}

extension [Command] {
    /// The command with the longest name that the typed words start with.
    package func matching(_ typed: [String]) -> Command? {
        filter { typed.starts(with: $0.words) }.max { $0.words.count < $1.words.count }
    }
}

/// The command line itself is wrong, rather than what it asks for.
public struct UsageError: Explained, Equatable {
    /// The cause and the remedy.
    public let message: String

    /// Takes whole sentences.
    public init(_ message: String) { self.message = message }
}
