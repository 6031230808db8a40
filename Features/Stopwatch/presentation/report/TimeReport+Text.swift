import CoreDomain

extension TimeReport.Group {
    var title: String {
        switch id {
        case .name(let name): name.text
        case .day(let day): day.description
        }
    }
}

extension DayRange {
    /// Such as `2026-03-08 to 2026-03-14`.
    var text: String {
        switch (first, last) {
        case (nil, nil): "All time"
        case (let first?, nil): "From \(first)"
        case (nil, let last?): "Up to \(last)"
        case (let first?, let last?): first == last ? "\(first)" : "\(first) to \(last)"
        }
    }
}
