/// A value that is known by its name, as in `--name tea` or `--name=tea`. Declare the name without dashes.
public struct Option<Value>: Parameter {
    /// How it is written and read.
    public let declaration: Declaration<Value>

    /// An option that is `nil` when left out.
    public init<Given>(
        _ name: String,
        _ placeholder: String,
        _ help: String,
        _ format: Format<Given>
    )
    where Value == Given? {
        let syntax = Syntax(
            option: "--\(name)",
            placeholder: placeholder,
            help: help,
            choices: format.choices
        )
        declaration = Declaration(syntax: [syntax]) { try $0.values(syntax, format).first }
    }

    /// An option with a value for when it is left out, which `help` should name.
    public init(
        _ name: String,
        _ placeholder: String,
        _ help: String,
        _ format: Format<Value>,
        default value: Value
    )
    where Value: Sendable {
        let syntax = Syntax(
            option: "--\(name)",
            placeholder: placeholder,
            help: help,
            choices: format.choices
        )
        declaration = Declaration(syntax: [syntax]) { try $0.values(syntax, format).first ?? value }
    }

    /// An option that must be given.
    public init(
        required name: String,
        _ placeholder: String,
        _ help: String,
        _ format: Format<Value>
    ) {
        let syntax = Syntax(
            option: "--\(name)",
            placeholder: placeholder,
            help: help,
            isRequired: true,
            choices: format.choices
        )
        declaration = Declaration(syntax: [syntax]) { try $0.required(syntax, format) }
    }
}

/// An option that takes no value, and is true when given.
public struct Flag: Parameter {
    /// How it is written and read.
    public let declaration: Declaration<Bool>

    /// Declare the name without dashes.
    public init(_ name: String, _ help: String) {
        let syntax = Syntax(option: "--\(name)", help: help)
        declaration = Declaration(syntax: [syntax]) { try !$0.values(syntax, .text).isEmpty }
    }
}
