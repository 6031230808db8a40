/// Something that users can set, with its type, its default and a sentence of help.
///
///     extension Setting<Int> {
///         static let pageSize = Setting("notes.page-size", default: 20, in: 5...100, help: "…")
///     }
///
///     let pageSize = try settings.value(of: .pageSize)
///
/// A feature's names start with its command word and a dot.
public struct Setting<Value: Sendable>: Sendable {
    /// The setting without its type, as a feature lists it.
    public let declaration: SettingDeclaration

    private let defaultValue: Value
    private let read: @Sendable (String) -> Value?

    /// The value for a text that `declaration` has validated, or the default for `nil`.
    package func value(from text: String?) -> Value {
        text.flatMap(read) ?? defaultValue
    }
}

extension Setting where Value == Bool {
    /// A setting that is `on` or `off`.
    public init(_ name: String, default isOn: Bool, help: String) {
        declaration = SettingDeclaration(
            name: name,
            kind: .toggle,
            defaultText: isOn ? "on" : "off",
            help: help
        )
        defaultValue = isOn
        read = { $0 == "on" }
    }
}

extension Setting where Value == String {
    /// A setting that takes any text.
    public init(_ name: String, default text: String, help: String) {
        declaration = SettingDeclaration(name: name, kind: .text, defaultText: text, help: help)
        defaultValue = text
        read = { $0 }
    }
}

extension Setting where Value == Int {
    /// A setting that takes a whole number in a range.
    public init(_ name: String, default number: Int, in range: ClosedRange<Int>, help: String) {
        declaration = SettingDeclaration(
            name: name,
            kind: .number(range),
            defaultText: String(number),
            help: help
        )
        defaultValue = number
        read = { Int($0) }
    }
}

extension Setting where Value: CaseIterable & RawRepresentable<String> {
    /// A setting that takes one of an enum's raw values.
    public init(_ name: String, default choice: Value, help: String) {
        declaration = SettingDeclaration(
            name: name,
            kind: .choice(Value.allCases.map(\.rawValue)),
            defaultText: choice.rawValue,
            help: help
        )
        defaultValue = choice
        read = { Value(rawValue: $0) }
    }
}
