import CoreDomain
import CoreNetwork
import TestSupport
import Testing

@testable import Movies

/// What the client makes of replies that are empty, odd or refused.
struct TMDBReplyTests {
    func search(answers: HTTPResponse...) async throws -> SearchPage {
        let world = try await World.online(FakeTransport(answers: answers.map(Result.success)))
        return try await world.page(of: "qqqq")
    }

    @Test(arguments: [0, 1, 9])
    func anEmptyPageEndsTheList(totalPages: Int) async throws {
        let found = try await search(answers: TMDBTests.page(of: totalPages))

        let emptyPage = Page<Movie>(items: [], number: 1, hasMore: false)
        #expect(found == SearchPage(page: emptyPage, source: .tmdb))
    }

    @Test func aFullPageWithoutATotalMayHaveAnotherAfterIt() async throws {
        let rows = (1...20).map { #"{"id": \#($0), "title": "Zorb"}"# }.joined(separator: ",")

        let found = try await search(answers: HTTPResponse(#"{"results": [\#(rows)]}"#))

        #expect(found.page.hasMore)
    }

    @Test func aPageOfUnreadableRowsIsReported() async throws {
        let found = try await search(answers: TMDBTests.page(#"{"id": "x"}"#))

        #expect(found.source == .catalog)
        #expect(found.problems.first?.message.contains("cannot be read") == true)
    }

    @Test func anImpossibleYearIsUnknown() async throws {
        let row = #"{"id": 7, "title": "Zorb", "release_date": "0000-00-00"}"#

        let found = try await search(answers: TMDBTests.page(row))

        #expect(found.page.items.map(\.year) == [nil])
    }

    @Test(arguments: [429, 500, 502, 503, 504])
    func aPassingRefusalIsTriedAgain(status: Int) async throws {
        let refusal = HTTPResponse("<html>", status: status)

        let found = try await search(answers: refusal, TMDBTests.page(TMDBTests.zorb))

        #expect(found.source == .tmdb)
    }

    @Test func detailsOfAnotherFilmAreReportedAndADeletedFilmIsNot() async throws {
        let world = try await World.online(
            TMDBTests.page(TMDBTests.zorb),
            HTTPResponse(TMDBTests.alien),
            HTTPResponse("{}", status: 404)
        )
        let id = try await world.id(of: "zorb")

        #expect(try await world.details.execute(id).get().problem != nil)
        #expect(try await world.details.execute(id).get().problem == nil)
    }

    @Test func detailsKeepTheWholeCast() async throws {
        let actors = (1...30).map { #"{"name": "N\#($0)"}"# }.joined(separator: ",")
        let details = #"{"id": 7, "title": "Zorb", "credits": {"cast": [\#(actors)]}}"#
        let world = try await World.online(TMDBTests.page(TMDBTests.zorb), HTTPResponse(details))

        let history = try await world.details.execute(world.id(of: "zorb")).get().history

        #expect(history.movie.cast.count == 30)
    }
}
