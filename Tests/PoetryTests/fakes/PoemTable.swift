import CoreDomain
import Synchronization

@testable import Poetry

/// The poems that the library's fakes share, as its adapters share one database.
final class PoemTable: Sendable {
    /// All that the table holds.
    struct Contents {
        var poems: [Poem] = []
        var lastDays: [PoemID: CalendarDay] = [:]
        var isNew = true
        /// While this is set, every call fails with it.
        var failure: PoetryError?

        func poems(in subset: PoemSubset) -> [Poem] {
            poems.filter { poem in
                let isByPoet = subset.poets?.contains(poem.author) ?? true
                return isByPoet && (poem.isFavorite || !subset.favoritesOnly)
            }
        }
    }

    private let contents: Mutex<Contents>

    init(_ poems: [Poem] = []) {
        contents = Mutex(Contents(poems: poems, isNew: poems.isEmpty))
    }

    func fail(with error: PoetryError) {
        contents.withLock { $0.failure = error }
    }

    func access<Value: Sendable>(
        _ body: (inout Contents) throws -> Value
    ) -> Result<Value, PoetryError> {
        contents.withLock { contents in
            if let failure = contents.failure {
                return .failure(failure)
            }
            return Result { try body(&contents) }.mapError(PoetryError.init)
        }
    }
}
