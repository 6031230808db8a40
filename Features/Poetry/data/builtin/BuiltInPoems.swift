import CoreDomain
import Foundation

/// The poems that a new library starts with.
struct BuiltInPoems: ObtainPoems {
    func poets(named name: String?) async -> Result<[String], PoetryError> {
        await .catching { try [Shelf.builtInPoet].poets(named: name) }
    }

    func poems(by poet: String, progress: WorkProgress.Handler) async -> Result<
        Harvest, PoetryError
    > {
        await .catching {
            guard poet == Shelf.builtInPoet else { return Harvest() }
            let entries = Self.text.split(separator: "\n%\n").map {
                $0.components(separatedBy: "\n")
            }
            return Harvest(
                poems: try entries.map {
                    try Poem(title: $0.first, author: poet, lines: Array($0.dropFirst()))
                }
            )
        }
    }
}
