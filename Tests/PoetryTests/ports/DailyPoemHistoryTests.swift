import CoreDomain
import Testing

@testable import Poetry

/// The contract of `DailyPoemHistory`.
struct DailyPoemHistoryTests {
    let today = CalendarDay(ordinal: 20_000)
    let tomorrow = CalendarDay(ordinal: 20_001)

    @Test(arguments: TestLibrary.Kind.allCases)
    func aDayKeepsItsFirstPoem(kind: TestLibrary.Kind) async throws {
        let history = try await TestLibrary(kind, holding: Samples.poems()).history
        #expect(await history.poem(on: today) == .success(nil))

        let first = try #require(try await history.assign(today, toAnyPoemWith: .never).get())
        let second = await history.assign(today, toAnyPoemWith: .never)

        #expect(second == .success(first))
        #expect(await history.poem(on: today) == .success(first))
        #expect(await history.lastTurns() == .success([.never, .on(today)]))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func choosesOnlyAmongPoemsWithTheGivenTurn(kind: TestLibrary.Kind) async throws {
        let poem = try Samples.song.toPoem()
        let history = try await TestLibrary(kind, holding: [poem]).history
        _ = try await history.assign(today, toAnyPoemWith: .never).get()

        #expect(await history.assign(tomorrow, toAnyPoemWith: .never) == .success(nil))
        #expect(await history.assign(tomorrow, toAnyPoemWith: .on(today)) == .success(poem))
        #expect(await history.lastTurns() == .success([.on(tomorrow)]))
    }

    @Test(arguments: TestLibrary.Kind.allCases)
    func theCandidateIsThePoemThatGetsTheDay(kind: TestLibrary.Kind) async throws {
        let history = try await TestLibrary(kind, holding: Samples.poems()).history

        let candidate = try #require(try await history.candidate(for: today, with: .never).get())

        #expect(await history.poem(on: today) == .success(nil))
        #expect(await history.assign(today, toAnyPoemWith: .never) == .success(candidate))
    }
}
