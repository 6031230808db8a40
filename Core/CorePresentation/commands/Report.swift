/// What a command has to say, as text and as JSON. Only the form that is asked for gets built.
public struct Report: Sendable {
    private let makeText: @Sendable () -> String
    private let makeJSON: @Sendable () -> JSON
    /// Printed to standard error, also with `--json`.
    package let warnings: [String]
    /// Whether the command exits with status 1 although it has something to print.
    package var isFailure = false

    /// Control codes in the text never reach the terminal, but line feeds and tabs do.
    public init(
        _ text: @escaping @autoclosure @Sendable () -> String,
        json: @escaping @autoclosure @Sendable () -> JSON,
        warnings: [String] = []
    ) {
        (makeText, makeJSON, self.warnings) = (text, json, warnings)
    }

    package var text: String { makeText().printable(keepingLayout: true) }
    package var json: JSON { makeJSON() }
}
