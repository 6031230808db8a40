/// What a command has to say, as text and as JSON. Only the form that is asked for gets built.
///
///     Report("Added #\(note.id).", json: ["id": note.id])
public struct Report: Sendable {
    /// These go to standard error, also with `--json`.
    public let warnings: [String]
    /// Whether the command exits with status 1 although it has something to print.
    package var isFailure = false

    private let makeText: @Sendable () -> String
    private let makeJSON: @Sendable () -> JSON

    /// Control codes in the text never reach the terminal, but line feeds and tabs do.
    public init(
        _ text: @escaping @autoclosure @Sendable () -> String,
        json: @escaping @autoclosure @Sendable () -> JSON,
        warnings: [String] = []
    ) {
        makeText = text
        makeJSON = json
        self.warnings = warnings
    }

    /// What the command prints.
    public var text: String {
        makeText().printable(keepingLayout: true)
    }

    /// What the command prints with `--json`.
    public var json: JSON {
        makeJSON()
    }
}
