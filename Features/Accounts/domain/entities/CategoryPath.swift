import CoreDomain

/// A category's place among the others. Colons part its levels, so "Food:Groceries" is inside
/// "Food", whether or not anything is called just that.
///
///     CategoryPath("Food:Groceries").isWithin(CategoryPath("food"))  // true
struct CategoryPath {
    static let separator: Character = ":"

    /// The name of each level, from the outermost.
    let levels: [String]
    /// What all spellings of the levels have in common.
    let keys: [String]

    init(_ category: String) {
        let named = category.split(separator: Self.separator).compactMap { String($0).nonBlank }
        // A name such as ":" has no levels, and stands for itself.
        levels = named.isEmpty ? [category] : named
        keys = levels.map(Name.key)
    }

    /// The category that the levels up to this one name, such as "Food" for level 0.
    func name(throughLevel level: Int) -> String {
        levels.prefix(level + 1).joined(separator: String(Self.separator))
    }

    /// Whether it is the other category, or inside it at any depth.
    func isWithin(_ other: CategoryPath) -> Bool {
        keys.starts(with: other.keys)
    }
}
