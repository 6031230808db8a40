import CoreDomain

/// Gives typed categories the spelling that the books already use, and notices likely typos.
///
/// Where the books have "Groceries", "groceries" becomes "Groceries", and "Grocerys" stays as it
/// is but comes with a question.
struct CategorySpeller {
    /// One category as it would be stored.
    struct Checked {
        let name: String
        let question: ConsentQuestion?
    }

    /// Several categories as they would be stored, with one question about all of them.
    struct CheckedList {
        let names: [String]
        let question: ConsentQuestion?
    }

    private let categories: any CategoryStore

    init(_ categories: any CategoryStore) {
        self.categories = categories
    }

    /// The books' spelling of a category to search for, or the typed one if they have none.
    func spelling(of typed: String) throws -> String {
        let name = try Name.checked(typed)
        return try categories.all().first { Name.isSame($0, name) } ?? name
    }

    func check(_ typed: String) throws -> Checked {
        let checked = try check(all: [typed])
        return Checked(name: checked.names[0], question: checked.question)
    }

    /// A new category counts as known for those after it, so that one list spells it one way.
    func check(all typed: [String]) throws -> CheckedList {
        var known = try categories.all()
        var names: [String] = []
        var nearMisses: [NearMiss] = []

        for name in try typed.map(Name.category) {
            if let spelling = known.first(where: { Name.isSame($0, name) }) {
                names.append(spelling)
                continue
            }
            if let meant = name.nearest(among: known) {
                nearMisses.append(NearMiss(typed: name, meant: meant))
            }
            known.append(name)
            names.append(name)
        }
        return CheckedList(
            names: names,
            question: nearMisses.isEmpty ? nil : .nearMisses(nearMisses)
        )
    }
}
