import TestSupport
import Testing

@testable import Poetry

/// The contract of the main driven port. `PoetryReader` must work on any adapter that keeps it.
struct ObtainPoemsTests {
    enum Adapter: CaseIterable {
        case fake, builtIn, sqlite, favorites, poetryDB

        func make() async throws -> any ObtainPoems {
            switch self {
            case .fake:
                FakePoems(table: PoemTable(try Samples.poems()))
            case .builtIn:
                BuiltInPoems()
            case .sqlite:
                try await TestLibrary(.sqlite, holding: Samples.poems()).source
            case .favorites:
                try await TestLibrary(.sqlite, holding: expectedPoems() + [Samples.poem("Plain")])
                    .favorites
            case .poetryDB:
                PoetryDBServer.adapter(for: try PoetryDBServer.start())
            }
        }

        func expectedPoems() async throws -> [Poem] {
            guard self != .favorites else { return try Samples.poems().map(\.asFavorite) }
            guard self == .builtIn else { return try Samples.poems() }
            return try await BuiltInPoems().poems(by: Poet.builtInName) { _ in }.get().poems
        }
    }

    @Test(arguments: Adapter.allCases)
    func givesEveryPoemOnceAndWhole(adapter: Adapter) async throws {
        let source = try await adapter.make()
        let expected = try await adapter.expectedPoems()

        var all = PoemBatch()
        for poet in try await source.poets().get() {
            let batch = try await source.poems(by: poet) { _ in }.get()
            #expect(batch.poems.allSatisfy { $0.author == poet })
            all.append(batch)
        }

        #expect(all.poems.count == expected.count)
        #expect(expected.allSatisfy(all.poems.contains))
        #expect(all.skipped.isEmpty)
        #expect(Set(all.poems.map(\.id)).count >= Samples.records.count)
    }

    @Test(arguments: Adapter.allCases)
    func hasNoPoemsOfAnUnknownPoet(adapter: Adapter) async throws {
        let source = try await adapter.make()

        let batch = try await source.poems(by: "Homer") { _ in }.get()

        #expect(batch.poems.isEmpty)
        #expect(await source.randomPoem(by: "Homer", maxLines: nil) == .success(nil))
    }

    @Test(arguments: Adapter.allCases)
    func servesTheReader(adapter: Adapter) async throws {
        let reader = PoetryReader(source: try await adapter.make())
        let poems = try await adapter.expectedPoems()
        let poet = poems[0].author

        let poem = try await reader.randomPoem(matching: PoemFilter(poet: poet, maxLines: 3)).get()
        let tooShort = await reader.randomPoem(matching: PoemFilter(maxLines: 0))

        #expect(poems.contains(poem))
        #expect(poem.author == poet)
        #expect(poem.lineCount <= 3)
        #expect(tooShort == .failure(.nothingThatShort(maxLines: 0)))
    }
}
