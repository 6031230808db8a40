import CoreDomain
import CorePresentation

extension MoviesError: Explained {
    var message: String {
        switch self {
        case .unknownMovie(let id):
            "No film has the id \(id). `\(AppName.command) movies search` shows the ids."
        case .unknownViewing(let id):
            "No viewing has the number \(id). `\(AppName.command) movies diary` shows the numbers."
        case .emptyQuery:
            "There is nothing to search for. Give a title, or part of one."
        case .queryTooLong:
            """
            The search is longer than \(MovieQuery.longest) characters. \
            Give a few words of the title.
            """
        case .notRemembered(let fault):
            "The search was not added to the recent ones. \(fault.message)"
        case .invalidYear(let year):
            "\(year) is not a film's year. Write it with four digits."
        case .invalidPage(let page):
            "There is no page \(page). Count from 1."
        case .invalidRating(let text):
            "'\(text)' is not a rating. Give 0.5 to 5 in halves, or none."
        case .invalidDate(let text):
            "'\(text)' is not a date. Write YYYY-MM-DD, today, yesterday or none."
        case .futureDate(let day):
            "\(day) is in the future. Put the film on the watchlist until then."
        case .noteTooLong:
            "The note is longer than \(Viewing.longestNote.grouped) characters. Shorten it."
        case .notOnWatchlist(let movie):
            "\(movie.name) is not on the watchlist, so there is nothing to remove."
        case .emptyWatchlist:
            "The watchlist is empty. Find a film and add it first."
        case .nothingToPick:
            "No film passes the filter, so there is none to pick. Ask for less."
        case .yearsReversed(let first, let last):
            "The years run backwards, from \(first) to \(last). Give the earlier one first."
        case .invalidTitle:
            "The title is empty or too long. Give a few words."
        case .invalidListName:
            "The name is empty or over \(MovieList.longestName) characters. Give a few words."
        case .listExists(let name):
            "There is a list named \(name) already. Choose another name."
        case .unknownList(let name, let known):
            "No list is named \(name). " + Self.advice(forList: name, among: known)
        case .notOnList(let movie, let list):
            "\(movie.name) is not on the list \(list). Add it first, or choose another film."
        case .cannotMerge(let movie, let other) where movie.id == other.id:
            "Both ids name \(movie.name) already. Give another film's."
        case .cannotMerge(let movie, let other):
            """
            IMDb, TMDB or Letterboxd knows \(movie.name) and \(other.name) as two films. \
            Check the ids.
            """
        case .unrelated(let movie, let other):
            """
            \(movie.name) and \(other.name) have neither a title nor their people in common. \
            Check the ids.
            """
        case .notAList(let file):
            "\(file) is no plain list: it says itself where its films belong. Leave out --as."
        case .notADiary(let file):
            """
            \(file) is no export from a film site or \(AppName.title): a CSV needs a header \
            with a title or an id. For a catalogue, use `catalog import`.
            """
        case .mostlyUnreadable(let firstRow):
            """
            Most rows cannot be read, such as \(firstRow.text). \
            Give the file as it was exported, or save it with dates as YYYY-MM-DD.
            """
        case .notAnExport(let folder):
            """
            \(folder) has no diary.csv, watched.csv, ratings.csv or watchlist.csv. \
            Name the export from Letterboxd, or import one of its files.
            """
        case .tooManyRows(let file, let limit):
            "\(file) has more than the limit of \(limit.grouped) rows. Split it."
        case .tooManyNamesakes(let limit):
            "More than the limit of \(limit.grouped) films must be matched by name. Split the file."
        case .notACatalog(let file):
            """
            \(file) is not a film catalogue. Give a JSON array of films with a title each, or \
            IMDb's title.basics.tsv as downloaded, not saved again by a spreadsheet. \
            For your own lists, use `import`.
            """
        case .notRatings(let file):
            """
            \(file) does not hold tconst, averageRating and numVotes, unquoted and with tabs \
            between. Give IMDb's title.ratings.tsv as downloaded.
            """
        case .notLoggedIn:
            "This needs a key for TMDB. Log in first."
        case .malformedKey:
            "That is not a TMDB key. Copy the API key or the read access token, without spaces."
        case .malformedKeyVariable:
            "TMDB_API_KEY holds no TMDB key. Set it to the key or token alone, or unset it."
        case .wrongKey:
            """
            TMDB does not accept the key. \
            Check it at themoviedb.org/settings/api and log in again.
            """
        case .rateLimited:
            "TMDB's rate limit was reached: too many requests. Wait a little and try again."
        case .lastTMDBPage:
            "TMDB gives no more than \(TMDBRules.lastPage) pages. Add words or a year."
        case .tooManyMatches:
            "TMDB has more. Go to the end again for the next ones, or add words or a year."
        case .unreadableResults(let count):
            "\(count.counting("result")) from TMDB could not be read. Try again later."
        case .offline:
            "There is no connection to TMDB. Check your network."
        case .fault(let fault):
            fault.message
        }
    }

    private static func advice(forList name: String, among known: [String]) -> String {
        guard let nearest = name.nearest(among: known) else {
            return "`list show` shows your lists, and `list create` starts one."
        }
        return "Did you mean \(nearest)?"
    }
}
