/// Lets a list of elements, columns or bindings be written one to a line, with `if`, `switch`
/// and `for`.
///
///     @ListBuilder<any Element> var summary: [any Element] {
///         Text(state.title, .strong)
///         for warning in state.warnings {
///             Text(warning, .warning)
///         }
///     }
@resultBuilder
public enum ListBuilder<Item> {
    /// A line that gives one item.
    public static func buildExpression(_ item: Item) -> [Item] {
        [item]
    }

    /// A line that gives several items.
    public static func buildExpression(_ items: [Item]) -> [Item] {
        items
    }

    /// The lines of a block, in order.
    public static func buildBlock(_ parts: [Item]...) -> [Item] {
        parts.flatMap(\.self)
    }

    /// An `if` without an `else`.
    public static func buildOptional(_ items: [Item]?) -> [Item] {
        items ?? []
    }

    /// The first branch of an `if` or a `switch`.
    public static func buildEither(first items: [Item]) -> [Item] {
        items
    }

    /// A later branch of an `if` or a `switch`.
    public static func buildEither(second items: [Item]) -> [Item] {
        items
    }

    /// A `for` loop.
    public static func buildArray(_ parts: [[Item]]) -> [Item] {
        parts.flatMap(\.self)
    }
}
