/// A value that is known by its place on the command line.
public struct Argument<Value>: Parameter {
    /// How it is written and read.
    public let declaration: Declaration<Value>

    /// One value, which must be given.
    public init(_ name: String, _ help: String, _ format: Format<Value>) {
        let syntax = Syntax(
            placeholder: name,
            help: help,
            isRequired: true,
            choices: format.choices
        )
        declaration = Declaration(syntax: [syntax]) { try $0.required(syntax, format) }
    }

    /// One value, which may be left out.
    public init<Given>(optional name: String, _ help: String, _ format: Format<Given>)
    where Value == Given? {
        let syntax = Syntax(placeholder: name, help: help, choices: format.choices)
        declaration = Declaration(syntax: [syntax]) { try $0.values(syntax, format).first }
    }

    /// All the remaining values: at least one, unless `isRequired` is false.
    public init<Given>(
        each name: String,
        _ help: String,
        _ format: Format<Given>,
        isRequired: Bool = true
    )
    where Value == [Given] {
        let syntax = Syntax(
            placeholder: name,
            help: help,
            isRequired: isRequired,
            repeats: true,
            choices: format.choices
        )
        declaration = Declaration(syntax: [syntax]) { try $0.values(syntax, format) }
    }
}
