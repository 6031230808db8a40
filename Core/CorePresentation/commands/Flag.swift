/// An option that takes no value, and is true when given.
///
///     Flag("dry-run", "Show what would happen, and change nothing.")
public struct Flag: Parameter {
    /// How it is written and read.
    public let declaration: Declaration<Bool>

    /// Declare the name without its dashes.
    public init(_ name: String, _ help: String) {
        let syntax = Syntax(option: "--\(name)", help: help)
        declaration = Declaration(syntax: [syntax]) { arguments in
            try !arguments.values(of: syntax, as: .text).isEmpty
        }
    }
}
