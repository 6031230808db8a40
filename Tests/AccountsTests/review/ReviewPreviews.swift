import CorePresentation
import TestSupport
import Testing

@testable import Accounts

extension AccountsPreviews {
    @Test func review() async throws {
        let items = try await Household.afterImport(.fake).review()
        let rows = items.map(ReviewRow.init)

        func view(_ rows: Rows<ReviewRow>, of items: [ReviewItem] = []) -> ReviewView {
            ReviewView(state: ReviewViewState(rows: rows, tally: ReviewTally(items)))
        }
        try Preview.check(
            "review",
            [
                Preview("empty", view(.sample([]))),
                Preview("full", view(.sample(rows, selecting: 1), of: items)),
                Preview("balance", view(.sample(rows, selecting: 4), of: items)),
                Preview("failed", view(.failed())),
                Preview("wide", size: .wide, view(.sample(rows, selecting: 1), of: items)),
            ]
        )
    }
}
