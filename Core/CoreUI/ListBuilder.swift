// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

/// Lets a list of elements, columns or bindings be written one to a line, with `if`, `switch` and `for`.
@resultBuilder
public enum ListBuilder<Item> {
    public static func buildExpression(_ item: Item) -> [Item] { [item] }
    public static func buildExpression(_ items: [Item]) -> [Item] { items }
    public static func buildBlock(_ parts: [Item]...) -> [Item] { parts.flatMap(\.self) }
    public static func buildOptional(_ items: [Item]?) -> [Item] { items ?? [] }
    public static func buildEither(first items: [Item]) -> [Item] { items }
    public static func buildEither(second items: [Item]) -> [Item] { items }
    public static func buildArray(_ parts: [[Item]]) -> [Item] { parts.flatMap(\.self) }
}
