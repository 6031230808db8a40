import CoreDomain
import Synchronization

@testable import Poetry

/// The poems that the library's fakes share, as its adapters share one database.
final class PoemTable: Sendable {
    /// All that the table holds.
    struct Contents {
        var poems: [Poem] = []
        var lastDays: [PoemID: CalendarDay] = [:]
        var passages: [Passage] = []
        var removedIDs: Set<PoemID> = []
        var isNew = true
        /// While this is set, every call fails with it.
        var failure: PoetryError?

        func poems(in subset: PoemSubset) -> [Poem] {
            poems.filter { poem in
                let isByPoet = subset.poets?.contains(poem.author) ?? true
                let isInBook = subset.book == nil || subset.book == poem.place?.book
                return isByPoet && isInBook && (poem.isFavorite || !subset.favoritesOnly)
            }
        }

        /// A corrected poem is also known by the id that its new title and poet would give.
        func index(ofKnownID id: PoemID) -> Int? {
            poems.firstIndex { poem in
                poem.id == id
                    || PoemID(title: poem.title, author: poem.author, text: poem.text) == id
            }
        }

        func index(of id: PoemID) throws -> Int {
            guard let index = poems.firstIndex(where: { $0.id == id }) else {
                throw PoetryError.unknownPoem(id.text)
            }
            return index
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

            // The work is done on a copy, so that a failure changes nothing.
            var draft = contents
            let result = Result { try body(&draft) }.mapError(PoetryError.init)
            if case .success = result {
                contents = draft
            }
            return result
        }
    }
}
