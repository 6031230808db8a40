import CoreDomain
import CorePresentation

/// Ends a command that needs an answer. Each answer has a line of its own, with any preview below.
///
///     Several films are called 'solaris'. Give an id:
///       98
///           Solaris (1972) · Andrei Tarkovsky
struct CommandQuestion: Explained {
    let message: String

    init(_ question: String, answers: [String] = []) {
        message = ([question] + answers).joined(separator: "\n  ")
    }

    init(_ question: String, films: Page<Movie>) {
        var answers = films.items.map { movie in
            let preview = [movie.name, MovieItemViewModel(movie).people].joinedByDots
            return "\(movie.id)\n      \(preview)"
        }
        if films.hasMore {
            answers[answers.count - 1] += "\nThere are more, which `search` lists."
        }
        self.init(question, answers: answers)
    }

    init(_ question: ImportQuestion) {
        switch question {
        case .whichList(let file):
            self.init(
                "\(file) could be a watchlist or a list of watched films. Say which:",
                answers: DiaryImport.List.allCases.map { "--as \($0.rawValue)" }
            )
        case .whichDateOrder(let file, let example):
            self.init(
                """
                The dates in \(file), such as \(example), do not show one order of day and month. \
                Say which:
                """,
                answers: DateOrder.allCases.map { "--date-order \($0.rawValue)" }
            )
        case .whichRatingScale(let file, let example):
            self.init(
                "The ratings in \(file), such as \(example), do not show their scale. Say which:",
                answers: RatingScale.all(holding: example).map { Self.answer($0, for: example) }
            )
        }
    }

    private static func answer(_ scale: RatingScale, for example: String) -> String {
        let option = "--rating-scale \(scale.rawValue)"
        guard let rating = Double(written: example).flatMap(scale.rating(of:)) else {
            return option
        }
        return "\(option)\n      \(example) becomes \(rating.text)"
    }
}
